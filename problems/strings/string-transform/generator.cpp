// Generator: SIZE is n. The rotations sort as the suffixes do, since # is the smallest character.
#include "toolkit.hpp"
#include "substring_texts.hpp"
#include "suffix_array.hpp"

using namespace toolkit;

void print_transform(Random&, const std::string& text) {
    const std::string marked = text + '#';
    std::string last;
    for (const int start : rt::suffix_array(marked)) last += start == 0 ? '#' : marked[start - 1];
    print_line(last);
}

int main(int argc, char** argv) { return generate_substring_texts(argc, argv, print_transform); }
