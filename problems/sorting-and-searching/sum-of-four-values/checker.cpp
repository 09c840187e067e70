// Checker: accepts any four different positions whose values add up to x.
#include "toolkit.hpp"
#include "target_sums.hpp"

using namespace toolkit;

int main(int argc, char** argv) {
    return check(argc, argv, [](Reader& input, Reader& answer, Reader& output) {
        check_target_sum(input, answer, output, 4);
    });
}
