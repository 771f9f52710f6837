// Inputs that are no shaders, and outputs that cannot or must not be written.
#include "folder.hpp"

#include <unistd.h>

using namespace bindery::test;

namespace {

/// Each is followed by a file's name.
const std::string output_flags[] = {"-Fo", "-Fh", "-Fc", "-MF", "--reflect", "-Fe", "-P -Fi", "-Zi -Fd", "-spirv -Fo"};

struct Outputs : ShaderFolder {
  Outputs() {
    // The warning gives `-Fe` something to write.
    write("b.hlsl", "#include \"a.hlsl\"\n#warning careful\n");
    write("old", "old");
  }

  /// The messages of a compile that must fail and change no file, alone and as a row of a batch.
  std::string refusal(const std::string &flags, const std::string &before = "") const {
    const std::string state = "find . -type f | sort | xargs cksum";
    write("rows", "b.hlsl " + flags + "\n");
    const std::string files = output_of(state);
    // Through a pipe, which no limit on files cuts short.
    const auto messages = [&](const std::string &arguments) {
      const std::string text =
          output_of("(" + before + " bindery -T ps_6_0 " + arguments + " || echo \"status $?\") 2>&1 | cat");
      CHECK_MESSAGE(text.ends_with("status 1\n"), arguments, "\n", text);
      CHECK_MESSAGE(output_of(state) == files, arguments);
      return text.substr(0, text.rfind("status"));
    };
    const std::string alone = messages("b.hlsl " + flags);
    CHECK_CONTAINS(messages("--batch rows"), alone);
    return alone;
  }
};

} // namespace

TEST_CASE_FIXTURE(ShaderFolder, "an include cycle or a folder is one error") {
  write("one.hlsl", "#include \"two.hlsl\"\n#include \"two.hlsl\"\n");
  write("two.hlsl", "#include \"one.hlsl\"\n#include \"one.hlsl\"\n");
  write("folder/b.hlsl", "#include \"../folder\"\n");
  for (const std::string command : {"bindery -T ps_6_0 ", "bindery -P -Fi - ", "bindery -M "}) {
    CHECK_CONTAINS(errors_of(command + "one.hlsl"), "error: #include nested too deeply");
    CHECK_CONTAINS(errors_of(command + "folder/b.hlsl"), "b.hlsl:1:10: error: '../folder' file not found");
  }
  for (const std::string arguments : {"folder", "@folder", "--batch folder"})
    CHECK(errors_of("bindery -T ps_6_0 " + arguments) == "bindery: error: cannot read 'folder': Is a directory\n");
}

TEST_CASE_FIXTURE(ShaderFolder, "a binary is one error, wherever text is read") {
  write("b.hlsl", "#include \"binary\"\n");
  for (const std::string target : {"", "-spirv"}) {
    output_of("bindery -T ps_6_0 a.hlsl -Fo binary " + target);
    for (const std::string arguments : {"binary", "-P binary", "b.hlsl", "- <binary", "@binary", "--batch binary"}) {
      const std::string messages = errors_of("bindery -T ps_6_0 " + arguments);
      CHECK_CONTAINS(messages, "it is not text");
      CHECK(messages.size() < 200);
    }
  }
  CHECK_CONTAINS(errors_of("bindery @/dev/zero"), "a file is limited to");
}

TEST_CASE_FIXTURE(Outputs, "an output that cannot be written leaves every file as it was") {
  output_of("mkdir folder; ln -s loop loop");
  for (const std::string &flag : output_flags) {
    const std::string other = flag == "-MF" ? "-Fo old " : "-MF old ";
    CHECK_CONTAINS(refusal(other + flag + " /dev/full"), "cannot write '/dev/full': No space left on device");
    CHECK_CONTAINS(refusal(other + flag + " missing/x"), "cannot write 'missing/x': No such file or directory");
    CHECK_CONTAINS(refusal(other + flag + " folder"), "cannot write 'folder': Is a directory");
    CHECK_CONTAINS(refusal(other + flag + " loop"), "cannot write 'loop': Too many levels of symbolic links");
    CHECK_CONTAINS(refusal(other + flag + " " + std::string(300, 'x')), "File name too long");
    // As on a full disk, the file can be made but not filled.
    CHECK_CONTAINS(refusal(flag + " old", "ulimit -f 0;"), "cannot write 'old': File too large");
  }
}

TEST_CASE_FIXTURE(Outputs, "write protection is heeded") {
  output_of("mkdir locked; chmod a-w locked old");
  const std::string unprivileged = geteuid() == 0 ? "setpriv --bounding-set=-dac_override" : "";
  for (const std::string &flag : output_flags)
    for (const std::string name : {"locked/x", "old"})
      CHECK_CONTAINS(refusal(flag + " " + name, unprivileged), "cannot write '" + name + "': Permission denied");
}

TEST_CASE_FIXTURE(Outputs, "no output replaces an input, or another output") {
  output_of("ln -s a.hlsl link; ln -s . here; echo -nologo >flags; cp a.hlsl a.i");
  for (const std::string &flag : output_flags) {
    for (const std::string name : {"b.hlsl", "./a.hlsl", "link", "flags @flags"})
      CHECK_CONTAINS(refusal(flag + " " + name), "it would replace the input");
    CHECK_CONTAINS(refusal((flag == "-MF" ? "-Fo new " : "-MF new ") + flag + " here/new"), "named for two outputs");
  }
  CHECK_CONTAINS(refusal("-O4 -Fe b.hlsl"), "it would replace the input");
  CHECK_CONTAINS(errors_of("bindery -P a.i"), "it would replace the input 'a.i'");
  CHECK_CONTAINS(errors_of("bindery -T ps_6_0 - -Fo a.hlsl <a.hlsl"), "it would replace the input");
  CHECK_CONTAINS(errors_of("echo a.hlsl >rows; bindery -T ps_6_0 --batch rows -Fo rows"), "replace the input 'rows'");
  CHECK_CONTAINS(errors_of("bindery -T ps_6_0 -Fe a.hlsl"), "no input file");
  CHECK(read("a.hlsl") == read("a.i"));
  output_of("bindery -T ps_6_0 a.hlsl -Fo /dev/null -Fh /dev/null; bindery -M -P -Fi old a.hlsl");
  CHECK(read("old") == "old");
}

TEST_CASE_FIXTURE(Outputs, "standard output may be full, closed or a broken pipe") {
  write("rows", "a.hlsl\n");
  for (const std::string arguments : {"a.hlsl -Fo old -Fc -", "--batch rows", "--help", "--list"}) {
    const std::string command = "bindery -T ps_6_0 " + arguments;
    const std::string error = "bindery: error: cannot write to standard output: ";
    CHECK_CONTAINS(errors_of(command + " >/dev/full"), error + "No space left on device");
    CHECK_CONTAINS(errors_of(command + " >&-"), error + "Bad file descriptor");
    CHECK_CONTAINS(errors_of("mkfifo pipe; exec 3<>pipe 4>pipe 3<&-; rm pipe; " + command + " >&4"),
                   error + "Broken pipe");
  }
  CHECK(read("old") == "old");
  errors_of("bindery --batch rows 2>/dev/full");
}

TEST_CASE_FIXTURE(Outputs, "outputs with odd names") {
  const std::string code = output_of("bindery -T ps_6_0 a.hlsl -Fo -");
  output_of("mkdir 100%; ln -s target 100%/dangling");
  for (const std::string &name : {std::string("100%/a%b"), std::string(255, 'x'), std::string("100%/dangling")}) {
    output_of("bindery -T ps_6_0 a.hlsl -Fo " + name);
    CHECK(read(name) == code);
  }
  CHECK(has("100%/target"));
  CHECK(output_of("echo first; bindery -T ps_6_0 a.hlsl -Fo /dev/stdout; echo last") == "first\n" + code + "last\n");
}

TEST_CASE_FIXTURE(Outputs, "rows of a batch that write one file are told so") {
  write("rows", "a.hlsl -Fo same\na.hlsl -Fo other\na.hlsl -Fo ./same -spirv\n");
  CHECK(run("bindery -T ps_6_0 --batch rows -j 100000 -Fc /dev/null").errors ==
        "bindery: warning: rows 1 and 3 of 'rows' both write './same', which may be left as either wrote it "
        "[-Woutput-conflict]\n");
}

TEST_CASE_FIXTURE(ShaderFolder, "response files may be huge, but not endless") {
  std::string defines;
  for (int i = 0; i < 20000; ++i)
    defines += "-DMACRO_" + std::to_string(i) + "=" + std::to_string(i) + "\n";
  write("huge", "\xEF\xBB\xBF" + defines);
  CHECK_CONTAINS(output_of("echo MACRO_0 MACRO_19999 | bindery -P - @huge"), "\n0 19999\n");
  write("cycle", "@cycle");
  write("large", defines + "@large");
  for (int i = 0; i < 40; ++i)
    write("twice" + std::to_string(i),
          i == 0 ? "" : "@twice" + std::to_string(i - 1) + " @twice" + std::to_string(i - 1));
  for (const std::string name : {"cycle", "large", "twice39"})
    CHECK_CONTAINS(errors_of("bindery @" + name), "is past the limit of 1024 response files");
}
