// Interactor: tells fixed colours, or keeps a single matching pair hidden for as long as it can.
#include "toolkit.hpp"
#include "question_limit.hpp"

using namespace toolkit;

constexpr long long kQuestions = 20;

void play_fixed(Reader& output, long long n, const std::string& colours) {
    answer_questions(output, "?", kQuestions,
                     [&](char) { send_line(colours[output.integer("i", 1, n) - 1]); });
    const long long i = output.integer("the answer", 1, n);
    output.require(colours[i - 1] == colours[i % n],
                   "chair " + std::to_string(i) + " and the next have different colours");
}

// Places are counted round the circle from the first chair asked about. The pair lies between the
// places low and high, and the colours alternate on either side of it.
void play_adaptive(Reader& output, long long n) {
    Random random(n);
    long long origin = 0;
    long long low = 0;
    long long high = n;
    answer_questions(output, "?", kQuestions, [&](char) {
        const long long i = output.integer("i", 1, n);
        if (origin == 0) origin = i;
        const long long place = (i - origin + n) % n;
        if (low < place && place < high) {
            const long long lead = (high - place) - (place - low);
            (lead > 0 || (lead == 0 && random.one_in(2)) ? low : high) = place;
        }
        send_line((place % 2 == 0) == (place <= low) ? 'R' : 'B');
    });
    const long long i = output.integer("the answer", 1, n);
    output.require(high - low == 1 && (i - origin + n) % n == low,
                   "the replies allow chair " + std::to_string(i) + " and the next to differ");
}

int main(int argc, char** argv) {
    return interact(argc, argv, [](Reader& input, Reader& output) {
        const long long n = input.integer("n");
        send_line(n);
        if (input.take("adaptive")) {
            play_adaptive(output, n);
        } else {
            play_fixed(output, n, input.token("the colours"));
        }
    });
}
