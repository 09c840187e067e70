// Validator: one line of 1 to 100,000 lowercase letters.
#include "toolkit.hpp"
#include "substring_texts.hpp"

using namespace toolkit;

int main() { return validate(read_substring_text); }
