// Generator: SIZE is n.
#include "toolkit.hpp"
#include "nested_words.hpp"

int main(int argc, char** argv) { return toolkit::generate_palindrome_words(argc, argv); }
