// Generator: SIZE is n.
#include "toolkit.hpp"
#include "substring_texts.hpp"

using namespace toolkit;

long long count_all(const std::string& text) {
    return std::ssize(text) * (std::ssize(text) + 1) / 2;
}

int main(int argc, char** argv) { return generate_substring_ranks(argc, argv, count_all); }
