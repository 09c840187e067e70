// Interactor: looks up scores in the two lists.
#include "toolkit.hpp"
#include "question_limit.hpp"

using namespace toolkit;

void play(Reader& input, Reader& output) {
    const long long n = input.integer("n");
    const long long k = input.integer("k");
    Integers scores = input.integers("a score", 2 * n);
    send_line(n, k);
    answer_questions(output, "FS", 100, [&](char team) {
        send_line(scores[(team == 'F' ? 0 : n) + output.integer("i", 1, n) - 1]);
    });
    std::inplace_merge(scores.begin(), scores.begin() + n, scores.end(), std::greater<>());
    read_the_secret(output, {scores[k - 1]});
}

int main(int argc, char** argv) { return interact(argc, argv, play); }
