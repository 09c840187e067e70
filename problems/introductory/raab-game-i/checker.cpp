// Checker: accepts, for each score, any two orders of the cards that give it.
#include "toolkit.hpp"
#include "answers.hpp"

using namespace toolkit;

void read_game(Reader& from, long long n, long long a, long long b) {
    from.require(from.take("YES"), "expected YES or NO");
    const Integers first = read_permutation(from, n, "the first player's card");
    const Integers second = read_permutation(from, n, "the second player's card");
    long long won = 0;
    long long lost = 0;
    for (long long i = 0; i < n; ++i) {
        won += first[i] > second[i];
        lost += first[i] < second[i];
    }
    from.require(won == a && lost == b, "the score is " + std::to_string(won) + " to " +
                                            std::to_string(lost) + ", not " + std::to_string(a) +
                                            " to " + std::to_string(b));
}

int main(int argc, char** argv) {
    return check(argc, argv, [](Reader& input, Reader& answer, Reader& output) {
        for (long long games = input.integer("t"); games > 0; --games) {
            const long long n = input.integer("n");
            const long long a = input.integer("a");
            const long long b = input.integer("b");
            check_witness(answer, output, "NO", [&](Reader& from) { read_game(from, n, a, b); });
        }
    });
}
