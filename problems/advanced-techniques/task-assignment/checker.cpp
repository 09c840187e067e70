// Checker: accepts any assignment, in any order, whose cost is as stated and as low as expected.
#include "toolkit.hpp"
#include "answers.hpp"

using namespace toolkit;

int main(int argc, char** argv) {
    return check(argc, argv, [](Reader& input, Reader& answer, Reader& output) {
        const long long n = input.integer("n");
        const Integers cost = input.integers("a cost", n * n);
        check_optimum(answer, output, Best::smallest, [&](Reader& from) {
            const long long stated = from.integer("the total");
            Integers employees, tasks;
            long long total = 0;
            for (long long i = 0; i < n; ++i) {
                employees.push_back(from.integer("an employee", 1, n));
                tasks.push_back(from.integer("a task", 1, n));
                total += cost[(employees.back() - 1) * n + tasks.back() - 1];
            }
            require_distinct(from, employees, "the employee");
            require_distinct(from, tasks, "the task");
            from.require(total == stated, "the costs add up to " + std::to_string(total));
            return total;
        });
    });
}
