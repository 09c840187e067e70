// Validator: 1 to 99 lines "n k m" with n in [2, 10000], k in [1, 10000] and m in [1, n],
// then "0 0 0".
#include "toolkit.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        int games = 0;
        while (const long long n = in.integer("n", 0, 10'000)) {
            in.require(n >= 2, "n is 1");
            in.space();
            read_line(in, {{"k", 1, 10'000}, {"m", 1, n}});
            ++games;
        }
        in.require(1 <= games && games <= 99, "the number of games is not in [1, 99]");
        in.space();
        read_line(in, {{"the closing k", 0, 0}, {"the closing m", 0, 0}});
    });
}
