// Interactor: plays perfectly. From a lost position it draws a move of at most the input's cap,
// with a seed taken from the input, so the same play always gets the same replies.
#include "toolkit.hpp"

using namespace toolkit;

constexpr int kResign = 0;

// Whether amount is 1 or a prime.
bool is_move(int amount) {
    for (int divisor = 2; divisor * divisor <= amount; ++divisor) {
        if (amount % divisor == 0) return false;
    }
    return true;
}

bool mover_wins(long long n) { return n % 4 != 1; }

// One of the winning moves if there are any, or else any move up to cap. Needs n > 1.
long long choose_reply(Random& random, const Integers& moves, long long n, long long cap) {
    Integers choices;
    for (const long long move : moves) {
        if (move >= n) break;
        if (mover_wins(n) ? !mover_wins(n - move) : move <= cap) choices.push_back(move);
    }
    return random.pick(choices);
}

long long read_move(Reader& output, long long n) {
    const long long move = output.integer("your move");
    const std::string taking = "from " + std::to_string(n) + ", taking " + std::to_string(move);
    output.require(1 <= move && move < n, taking + " is illegal: a move is at least 1 and below N");
    output.require(is_move(static_cast<int>(move)), taking + " is illegal: it is not 1 or a prime");
    return move;
}

void play(Reader& input, Reader& output) {
    long long n = input.integer("N");
    const long long cap = input.integer("cap");
    Random random(n << 32 | cap);
    Integers moves;
    for (int amount = 1; amount < n; ++amount) {
        if (is_move(amount)) moves.push_back(amount);
    }

    send_line(n);
    while (true) {
        n -= read_move(output, n);
        if (n == 1) break;
        const long long reply = choose_reply(random, moves, n, cap);
        output.require(n - reply > 1, "you left " + std::to_string(n) + "; the judge takes " +
                                          std::to_string(reply) + " and wins");
        n -= reply;
        send_line(reply);
    }
    send_line(kResign);
}

int main(int argc, char** argv) { return interact(argc, argv, play); }
