// Generator: SIZE is n.
#include "toolkit.hpp"
#include "substring_texts.hpp"
#include "suffix_automaton.hpp"

using namespace toolkit;

long long count_different(const std::string& text) {
    return rt::SuffixAutomaton<>(text).distinct_substrings();
}

int main(int argc, char** argv) { return generate_substring_ranks(argc, argv, count_different); }
