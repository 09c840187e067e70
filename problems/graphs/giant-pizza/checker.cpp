// Checker: accepts any toppings that grant everyone a wish.
#include "toolkit.hpp"
#include "answers.hpp"

using namespace toolkit;

char read_sign(Reader& from) { return from.word("a sign", "+-", 1, 1)[0]; }

int main(int argc, char** argv) {
    return check(argc, argv, [](Reader& input, Reader& answer, Reader& output) {
        const long long n = input.integer("n");
        const long long m = input.integer("m");
        std::vector<std::pair<char, long long>> wishes(2 * n);
        for (auto& [sign, topping] : wishes) {
            sign = read_sign(input);
            topping = input.integer("x", 1, m) - 1;
        }
        check_witness(answer, output, "IMPOSSIBLE", [&](Reader& from) {
            std::string pizza(m, ' ');
            for (char& sign : pizza) sign = read_sign(from);
            const auto granted = [&](long long i) {
                return pizza[wishes[i].second] == wishes[i].first;
            };
            for (long long person = 0; person < n; ++person) {
                if (granted(2 * person) || granted(2 * person + 1)) continue;
                from.fail("person " + std::to_string(person + 1) + " gets neither wish");
            }
        });
    });
}
