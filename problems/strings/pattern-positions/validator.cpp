// Validator: the text, k, and the k patterns to locate.
#include "toolkit.hpp"
#include "pattern_lists.hpp"

using namespace toolkit;

int main() { return validate(read_pattern_list); }
