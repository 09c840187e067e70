// Checker: accepts any two paths that hold every vertex exactly once.
#include "toolkit.hpp"
#include "routes.hpp"

using namespace toolkit;

int main(int argc, char** argv) {
    return check(argc, argv, [](Reader& input, Reader& answer, Reader& output) {
        const long long n = input.integer("n");
        const long long m = input.integer("m");
        const RouteReader routes({n, read_edges_from_one(input, m, n)}, Travel::one_way);
        check_witness(answer, output, "NO", [&](Reader& from) {
            from.require(from.take("YES"), "expected YES or NO");
            Integers all = routes.read_walk(from, from.integer("the first count", 0, n));
            const long long rest = from.integer("the second count", 0, n);
            from.require(std::ssize(all) + rest == n, "the counts do not add up to n");
            for (const long long vertex : routes.read_walk(from, rest)) all.push_back(vertex);
            require_distinct(from, from_one(all), "the vertex");
        });
    });
}
