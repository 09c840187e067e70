// Files in memory, and seeded random text.
#pragma once

#include <sys/mman.h>

#include <random>
#include <string>
#include <string_view>

#include "posix.hpp"

inline executor::Fd file_with(std::string_view content) {
    executor::Fd file(memfd_create("test", MFD_CLOEXEC));
    executor::write_all(file.get(), content);
    return file;
}

inline std::string random_text(std::mt19937& random, std::string_view alphabet, int longest) {
    std::string text(random() % (longest + 1), ' ');
    for (char& letter : text) letter = alphabet[random() % alphabet.size()];
    return text;
}
