// Validator: n, and n lines that each place a new coin on a stack.
#include "toolkit.hpp"
#include "answers.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [n] = read_line(in, {{"n", 1, 200'000}});
        Integers coins;
        while (std::ssize(coins) < n) coins.push_back(read_line(in, {{"c", 1, n}, {"s", 1, 2}})[0]);
        require_distinct(in, coins, "the coin");
    });
}
