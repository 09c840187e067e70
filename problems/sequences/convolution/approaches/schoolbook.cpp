// Multiplies every coefficient of one polynomial by every coefficient of the other. O(nm): too
// slow.
#include <vector>

#include "fast_io.hpp"

int main() {
    rt::FastReader in;
    const int n = in.read();
    const int m = in.read();
    const auto a = in.read_vector<long long>(n);
    const auto b = in.read_vector<long long>(m);
    std::vector<long long> product(n + m - 1);
    for (int i = 0; i < n; ++i) {
        for (int j = 0; j < m; ++j) product[i + j] = (product[i + j] + a[i] * b[j]) % 998'244'353;
    }
    rt::FastWriter().line(product);
}
