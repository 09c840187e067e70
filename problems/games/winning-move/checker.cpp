// Checker: accepts any legal move that leaves 1 mod 4, and -1 only where there is none.
// The expected answer is held to the same rules, so a mistake in it is a judge error.
#include "toolkit.hpp"

using namespace toolkit;

// Whether amount is 1 or a prime.
bool is_move(int amount) {
    for (int divisor = 2; divisor * divisor <= amount; ++divisor) {
        if (amount % divisor == 0) return false;
    }
    return true;
}

bool mover_wins(long long n) { return n % 4 != 1; }

void check_move(Reader& from, long long n) {
    const long long move = from.integer("the move");
    const std::string where = "from " + std::to_string(n) + ", ";
    if (move == -1) {
        from.require(!mover_wins(n), where + "a winning move exists");
        return;
    }
    const std::string taking = where + "taking " + std::to_string(move);
    from.require(1 <= move && move < n, taking + " is illegal: a move is at least 1 and below N");
    from.require(is_move(static_cast<int>(move)), taking + " is illegal: it is not 1 or a prime");
    from.require(!mover_wins(n - move), taking + " lets the opponent win");
}

int main(int argc, char** argv) {
    return check(argc, argv, [](Reader& input, Reader& answer, Reader& output) {
        const long long games = input.integer("T");
        for (long long game = 0; game < games; ++game) {
            const long long n = input.integer("N");
            check_move(answer, n);
            check_move(output, n);
        }
    });
}
