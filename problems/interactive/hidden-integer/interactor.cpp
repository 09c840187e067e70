// Interactor: gives the reply that leaves more of the input's range possible.
#include "toolkit.hpp"
#include "question_limit.hpp"

using namespace toolkit;

void play(Reader& input, Reader& output) {
    long long low = input.integer("low");
    long long high = input.integer("high");
    answer_questions(output, "?", 30, [&](char) {
        const long long y = output.integer("y", 1, 1'000'000'000);
        const bool above = high - y > y - low + 1 || y < low;
        if (above) {
            low = std::max(low, y + 1);
        } else {
            high = std::min(high, y);
        }
        send_line(above ? "YES" : "NO");
    });
    output.require(low == high, "x can still be anything from " + std::to_string(low) + " to " +
                                    std::to_string(high));
    read_the_secret(output, {low});
}

int main(int argc, char** argv) { return interact(argc, argv, play); }
