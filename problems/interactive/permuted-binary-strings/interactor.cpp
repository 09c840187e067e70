// Interactor: rearranges strings. The replies fix the secret exactly when no two positions have
// had the same characters throughout.
#include "toolkit.hpp"
#include "question_limit.hpp"

using namespace toolkit;

void play(Reader& input, Reader& output) {
    const long long n = input.integer("n");
    const Integers secret = input.integers("a", n);
    std::vector<std::string> columns(n);
    send_line(n);
    answer_questions(output, "?", 10, [&](char) {
        const std::string question = output.word("b", "01", n, n);
        std::string reply;
        for (long long i = 0; i < n; ++i) {
            reply += question[secret[i] - 1];
            columns[i] += question[i];
        }
        send_line(reply);
    });
    read_the_secret(output, secret);
    std::sort(columns.begin(), columns.end());
    output.require(std::adjacent_find(columns.begin(), columns.end()) == columns.end(),
                   "a guess: the questions do not tell all the positions apart");
}

int main(int argc, char** argv) { return interact(argc, argv, play); }
