// Generator: SIZE is n.
#include "toolkit.hpp"
#include "substring_texts.hpp"

using namespace toolkit;

int main(int argc, char** argv) { return generate_substring_texts(argc, argv, print_text_alone); }
