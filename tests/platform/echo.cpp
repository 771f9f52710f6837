// Prints each argument on a line, and then copies standard input.
#include "platform/platform.hpp"

#include <cstdio>

int main(int argc, char **argv) {
  bindery::platform::prepare_process();
  for (const std::string &argument : bindery::platform::program_arguments(argc, argv))
    std::puts(argument.c_str());
  for (int byte = std::getchar(); byte != EOF; byte = std::getchar())
    std::putchar(byte);
}
