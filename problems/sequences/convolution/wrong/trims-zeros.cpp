// Wrong: drops the zero coefficients at the top of the product, and so prints too few.
#include "fast_io.hpp"
#include "ntt.hpp"

int main() {
    rt::FastReader in;
    const auto lengths = in.read_vector(2);
    const auto a = in.read_vector(lengths[0]);
    auto product = rt::convolution(a, in.read_vector(lengths[1]));
    while (product.size() > 1 && product.back() == 0) product.pop_back();
    rt::FastWriter().line(product);
}
