// Interactor: compares entries of the secret. The replies fix it exactly when every value has been
// compared with the next one.
#include "toolkit.hpp"
#include "question_limit.hpp"

using namespace toolkit;

void play(Reader& input, Reader& output) {
    const long long n = input.integer("n");
    const Integers secret = input.integers("a", n);
    std::vector<bool> met_next(n);
    send_line(n);
    answer_questions(output, "?", 10'000, [&](char) {
        const long long left = secret[output.integer("i", 1, n) - 1];
        const long long right = secret[output.integer("j", 1, n) - 1];
        if (std::abs(left - right) == 1) met_next[std::min(left, right)] = true;
        send_line(left < right ? "YES" : "NO");
    });
    read_the_secret(output, secret);
    for (long long value = 1; value < n; ++value) {
        if (met_next[value]) continue;
        output.fail("a guess: the replies also fit with " + std::to_string(value) + " and " +
                    std::to_string(value + 1) + " exchanged");
    }
}

int main(int argc, char** argv) { return interact(argc, argv, play); }
