#include "runner.hpp"

#include "descriptors.hpp"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringSwitch.h>

#include <deque>

namespace bindery::test {
namespace {

std::vector<std::uint32_t> words_of(const compiler::Result &shader) { return Data{shader.code}.as<std::uint32_t>(); }

std::optional<VkShaderStageFlagBits> stage_of(const compiler::Result &shader) {
  return llvm::StringSwitch<std::optional<VkShaderStageFlagBits>>(shader.reflection.entry_points.at(0).stage)
      .Case("compute", VK_SHADER_STAGE_COMPUTE_BIT)
      .Case("vertex", VK_SHADER_STAGE_VERTEX_BIT)
      .Case("hull", VK_SHADER_STAGE_TESSELLATION_CONTROL_BIT)
      .Case("domain", VK_SHADER_STAGE_TESSELLATION_EVALUATION_BIT)
      .Case("geometry", VK_SHADER_STAGE_GEOMETRY_BIT)
      .Case("pixel", VK_SHADER_STAGE_FRAGMENT_BIT)
      .Default(std::nullopt);
}

template <class T> std::uint32_t count_of(const std::vector<T> &items) { return items.size(); }

class Pipeline {
public:
  explicit Pipeline(Job &job) : job_(job) {
    for (const compiler::Result &shader : job.shaders)
      add_stage(shader);
  }

  void run() {
    if (stages_[0].stage == VK_SHADER_STAGE_COMPUTE_BIT)
      dispatch();
    else
      draw();
    submission_.run();
  }

private:
  struct Specialization {
    std::vector<VkSpecializationMapEntry> entries;
    std::vector<std::uint8_t> bytes;
    VkSpecializationInfo info{};
  };

  void add_stage(const compiler::Result &shader) {
    Specialization &constants = specializations_.emplace_back();
    for (const reflection::SpecializationConstant &constant : shader.reflection.specialization_constants)
      if (const auto given = job_.data.find(constant.name); given != job_.data.end()) {
        constants.entries.push_back({constant.id, count_of(constants.bytes), given->second.bytes.size()});
        llvm::append_range(constants.bytes, given->second.bytes);
      }
    constants.info = {count_of(constants.entries), constants.entries.data(), constants.bytes.size(),
                      constants.bytes.data()};
    const std::vector<std::uint32_t> words = words_of(shader);
    VkShaderModule module =
        submission_.create(vkCreateShaderModule, vkDestroyShaderModule,
                           {VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO, nullptr, 0, shader.code.size(), words.data()});
    stages_.push_back({VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO, nullptr, 0, stage_of(shader).value(),
                       module, shader.reflection.entry_points[0].name.c_str(), &constants.info});
  }

  void dispatch() {
    const VkComputePipelineCreateInfo info{.sType = VK_STRUCTURE_TYPE_COMPUTE_PIPELINE_CREATE_INFO,
                                           .stage = stages_[0],
                                           .layout = bind_resources(job_, submission_, VK_PIPELINE_BIND_POINT_COMPUTE)};
    VkPipeline pipeline{};
    must(vkCreateComputePipelines(submission_.device.handle, VK_NULL_HANDLE, 1, &info, nullptr, &pipeline));
    vkCmdBindPipeline(submission_.commands, VK_PIPELINE_BIND_POINT_COMPUTE,
                      submission_.own(pipeline, vkDestroyPipeline));
    submission_.barrier();
    vkCmdDispatch(submission_.commands, job_.groups[0], job_.groups[1], job_.groups[2]);
  }

  void draw() {
    area_ = extent_of(job_.data["SV_Target0"]);
    for (const compiler::Result &shader : job_.shaders) {
      const reflection::EntryPoint &entry_point = shader.reflection.entry_points[0];
      for (const reflection::Variable &input : entry_point.inputs)
        if (entry_point.stage == "vertex" && input.location)
          add_attribute(input, *input.location);
      for (const reflection::Variable &output : entry_point.outputs)
        if (entry_point.stage == "pixel" && output.location)
          add_target(output, *output.location);
    }
    Data &depth_data = job_.data["SV_Depth"];
    depth_data.settings["format"] = "d32f";
    const VkRenderingAttachmentInfo depth = attachment(depth_data, {}, VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT);
    bind_graphics_pipeline();
    submission_.barrier();
    const VkRenderingInfo rendering{.sType = VK_STRUCTURE_TYPE_RENDERING_INFO,
                                    .renderArea = {{}, {area_.width, area_.height}},
                                    .layerCount = 1,
                                    .colorAttachmentCount = count_of(targets_),
                                    .pColorAttachments = targets_.data(),
                                    .pDepthAttachment = &depth};
    vkCmdBeginRendering(submission_.commands, &rendering);
    vkCmdDraw(submission_.commands, job_.vertices, job_.instances, 0, 0);
    vkCmdEndRendering(submission_.commands);
  }

  void add_attribute(const reflection::Variable &input, std::uint32_t location) {
    Data &data = job_.data[input.semantic + std::to_string(input.semantic_index)];
    const TexelFormat &format = format_of(data, input.type, /*allow_three_components=*/true);
    const std::uint32_t binding = count_of(vertex_buffers_);
    std::uint32_t rows = input.type.rows;
    for (const std::uint32_t length : input.type.array_lengths)
      rows *= length;
    vertex_buffers_.push_back({binding, format.size * rows, VK_VERTEX_INPUT_RATE_VERTEX});
    for (std::uint32_t row = 0; row < rows; ++row)
      attributes_.push_back({location + row, binding, format.format, format.size * row});
    VkBuffer buffer = submission_.buffer(data);
    const VkDeviceSize start = 0;
    vkCmdBindVertexBuffers(submission_.commands, binding, 1, &buffer, &start);
  }

  void add_target(const reflection::Variable &output, std::uint32_t location) {
    Data &data = job_.data["SV_Target" + std::to_string(location)];
    targets_.resize(std::max(count_of(targets_), location + 1), {VK_STRUCTURE_TYPE_RENDERING_ATTACHMENT_INFO});
    target_formats_.resize(targets_.size());
    targets_[location] = attachment(data, output.type, VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT);
    target_formats_[location] = format_of(data, output.type).format;
  }

  VkRenderingAttachmentInfo attachment(Data &data, const reflection::DataType &type, VkImageUsageFlags usage) {
    data.settings["size"] = std::to_string(area_.width) + "x" + std::to_string(area_.height);
    return {.sType = VK_STRUCTURE_TYPE_RENDERING_ATTACHMENT_INFO,
            .imageView = submission_.image(data, format_of(data, type), VK_IMAGE_VIEW_TYPE_2D, usage),
            .imageLayout = VK_IMAGE_LAYOUT_GENERAL};
  }

  VkPrimitiveTopology topology() const {
    if (llvm::any_of(stages_,
                     [](const auto &stage) { return stage.stage == VK_SHADER_STAGE_TESSELLATION_CONTROL_BIT; }))
      return VK_PRIMITIVE_TOPOLOGY_PATCH_LIST;
    switch (job_.primitive_vertices) {
    case 1: return VK_PRIMITIVE_TOPOLOGY_POINT_LIST;
    case 2: return VK_PRIMITIVE_TOPOLOGY_LINE_LIST;
    case 4: return VK_PRIMITIVE_TOPOLOGY_LINE_LIST_WITH_ADJACENCY;
    case 6: return VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST_WITH_ADJACENCY;
    default: return VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST;
    }
  }

  void bind_graphics_pipeline() {
    const VkPipelineVertexInputStateCreateInfo input{VK_STRUCTURE_TYPE_PIPELINE_VERTEX_INPUT_STATE_CREATE_INFO,
                                                     nullptr,
                                                     0,
                                                     count_of(vertex_buffers_),
                                                     vertex_buffers_.data(),
                                                     count_of(attributes_),
                                                     attributes_.data()};
    const VkPipelineInputAssemblyStateCreateInfo assembly{
        .sType = VK_STRUCTURE_TYPE_PIPELINE_INPUT_ASSEMBLY_STATE_CREATE_INFO, .topology = topology()};
    const VkPipelineTessellationStateCreateInfo patches{.sType =
                                                            VK_STRUCTURE_TYPE_PIPELINE_TESSELLATION_STATE_CREATE_INFO,
                                                        .patchControlPoints = job_.primitive_vertices};
    const VkViewport viewport{0, 0, static_cast<float>(area_.width), static_cast<float>(area_.height), 0, 1};
    const VkRect2D scissor{{}, {area_.width, area_.height}};
    const VkPipelineViewportStateCreateInfo viewports{
        VK_STRUCTURE_TYPE_PIPELINE_VIEWPORT_STATE_CREATE_INFO, nullptr, 0, 1, &viewport, 1, &scissor};
    const VkPipelineRasterizationStateCreateInfo raster{
        .sType = VK_STRUCTURE_TYPE_PIPELINE_RASTERIZATION_STATE_CREATE_INFO, .lineWidth = 1};
    const VkPipelineMultisampleStateCreateInfo samples{.sType =
                                                           VK_STRUCTURE_TYPE_PIPELINE_MULTISAMPLE_STATE_CREATE_INFO,
                                                       .rasterizationSamples = VK_SAMPLE_COUNT_1_BIT};
    const VkPipelineDepthStencilStateCreateInfo depth{.sType =
                                                          VK_STRUCTURE_TYPE_PIPELINE_DEPTH_STENCIL_STATE_CREATE_INFO,
                                                      .depthTestEnable = true,
                                                      .depthWriteEnable = true,
                                                      .depthCompareOp = VK_COMPARE_OP_ALWAYS};
    constexpr VkColorComponentFlags rgba = 0xF;
    const std::vector<VkPipelineColorBlendAttachmentState> replace(targets_.size(), {.colorWriteMask = rgba});
    const VkPipelineColorBlendStateCreateInfo blend{.sType = VK_STRUCTURE_TYPE_PIPELINE_COLOR_BLEND_STATE_CREATE_INFO,
                                                    .attachmentCount = count_of(replace),
                                                    .pAttachments = replace.data()};
    const VkPipelineRenderingCreateInfo formats{VK_STRUCTURE_TYPE_PIPELINE_RENDERING_CREATE_INFO,
                                                nullptr,
                                                0,
                                                count_of(target_formats_),
                                                target_formats_.data(),
                                                VK_FORMAT_D32_SFLOAT};
    const VkGraphicsPipelineCreateInfo info{VK_STRUCTURE_TYPE_GRAPHICS_PIPELINE_CREATE_INFO,
                                            &formats,
                                            0,
                                            count_of(stages_),
                                            stages_.data(),
                                            &input,
                                            &assembly,
                                            &patches,
                                            &viewports,
                                            &raster,
                                            &samples,
                                            &depth,
                                            &blend,
                                            nullptr,
                                            bind_resources(job_, submission_, VK_PIPELINE_BIND_POINT_GRAPHICS)};
    VkPipeline pipeline{};
    must(vkCreateGraphicsPipelines(submission_.device.handle, VK_NULL_HANDLE, 1, &info, nullptr, &pipeline));
    vkCmdBindPipeline(submission_.commands, VK_PIPELINE_BIND_POINT_GRAPHICS,
                      submission_.own(pipeline, vkDestroyPipeline));
  }

  Job &job_;
  Submission submission_;
  std::deque<Specialization> specializations_;
  std::vector<VkPipelineShaderStageCreateInfo> stages_;
  std::vector<VkVertexInputBindingDescription> vertex_buffers_;
  std::vector<VkVertexInputAttributeDescription> attributes_;
  std::vector<VkRenderingAttachmentInfo> targets_;
  std::vector<VkFormat> target_formats_;
  VkExtent3D area_{};
};

} // namespace

Outcome run(Job &job) {
  for (const compiler::Result &shader : job.shaders) {
    if (!shader.succeeded)
      return {Outcome::Failed, shader.log};
    if (!stage_of(shader))
      return {Outcome::Skipped, "the runner has no " + shader.reflection.entry_points[0].stage + " stage"};
    if (const std::string missing = Device::get().missing_for(words_of(shader)); !missing.empty())
      return {Outcome::Skipped, "the device lacks " + missing};
    if (std::string obstacle = binding_obstacle(shader.reflection); !obstacle.empty())
      return {Outcome::Skipped, std::move(obstacle)};
  }
  Pipeline(job).run();
  return {};
}

} // namespace bindery::test
