// Checker: accepts the expected cities in any order.
#include "toolkit.hpp"

using namespace toolkit;

int main(int argc, char** argv) {
    return check(argc, argv, [](Reader& input, Reader& answer, Reader& output) {
        const long long n = input.integer("n");
        const long long k = answer.integer("k", 0, n);
        output.require(output.integer("k") == k,
                       "there are " + std::to_string(k) + " necessary cities");
        std::vector<bool> listed(n + 1);
        for (const long long city : output.integers("a city", k, 1, n)) listed[city] = true;
        for (const long long city : answer.integers("a city", k, 1, n)) {
            if (!listed[city]) output.fail("city " + std::to_string(city) + " is missing");
        }
    });
}
