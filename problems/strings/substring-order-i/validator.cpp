// Validator: the string, and a k that is at most the number of its different substrings.
#include "toolkit.hpp"
#include "substring_texts.hpp"
#include "suffix_automaton.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const rt::SuffixAutomaton<> automaton(read_substring_text(in));
        read_line(in, {{"k", 1, automaton.distinct_substrings()}});
    });
}
