// Types and resources as HLSL writes them.
#pragma once

#include <bindery/resource.hpp>
#include <bindery/text.hpp>

namespace bindery {

/// `unorm float4`, `row_major int2x3`, `Light[4][2]`.
constexpr Text spelling(const Type &type) {
  const Type *leaf = &type;
  while (leaf->form == Form::Array)
    leaf = leaf->element;

  Text text;
  if (leaf->form == Form::Matrix && leaf->orientation == Orientation::RowMajor)
    text << "row_major ";
  if (leaf->normalization)
    text << info(*leaf->normalization).name << " ";
  const bool is_long = leaf->columns > most_short_components;
  text << (is_long ? "vector<" : "")
       << (leaf->is_numeric()         ? info(leaf->scalar).name
           : leaf->form == Form::Void ? "void"
                                      : leaf->name);
  if (leaf->form == Form::Matrix)
    text << leaf->rows << "x";
  if (leaf->form == Form::Matrix || leaf->form == Form::Vector)
    text << (is_long ? ", " : "") << leaf->columns << (is_long ? ">" : "");
  for (const Type *array = &type; array != leaf; array = array->element)
    text << "[" << array->length << "]";
  return text;
}

/// `globallycoherent RWTexture2D<float4>`. `parse_resource` reads it back.
constexpr Text spelling(const Resource &resource) {
  const KindInfo &kind = info(resource.kind);
  Text text;
  if (resource.format)
    text << "[[vk::image_format(\"" << info(*resource.format).name << "\")]] ";
  if (resource.globally_coherent)
    text << "globallycoherent ";
  if (resource.reorder_coherent)
    text << "reordercoherent ";
  text << kind.name;
  if (kind.payload == Payload::Feedback)
    text << "<" << info(resource.feedback).name << ">";
  if (resource.element.form == Form::Void)
    return text;
  text << "<" << spelling(resource.element);
  if (resource.sample_count != 0)
    text << ", " << resource.sample_count;
  return text << ">";
}

} // namespace bindery
