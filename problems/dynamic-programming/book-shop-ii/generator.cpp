// Generator: SIZE is x. The number of books and their values grow with it.
#include "toolkit.hpp"

using namespace toolkit;

struct Shop {
    long long x;
    Integers prices, pages, stocks;

    Shop(Random& random, long long size) : x(size) {
        const long long n = std::min(size / 6 + 1, 100LL), top = std::min(size / 2 + 2, 1000LL);
        prices = random.integers(n, 1, top);
        pages = random.integers(n, 1, top);
        stocks = random.integers(n, 1, top);
    }

    void print() const {
        print_line(prices.size(), x);
        print_line(prices);
        print_line(pages);
        print_line(stocks);
    }
};

// Every bundle is affordable: the most work.
void cheap(Random& random, long long size) {
    Shop shop(random, size);
    for (long long& price : shop.prices) price = random.integer(1, 4);
    for (long long& stock : shop.stocks) stock = 1000;
    shop.print();
}

// The books are about equally good, so that it matters to spend all the money.
void close_ratios(Random& random, long long size) {
    Shop shop(random, size);
    for (std::size_t i = 0; i < shop.prices.size(); ++i) {
        shop.prices[i] = std::min(shop.prices[i] / 2 + size / 200 + 2, 995LL);
        shop.pages[i] = shop.prices[i] + random.integer(0, 2);
    }
    shop.print();
}

// Many books sell out.
void scarce(Random& random, long long size) {
    Shop shop(random, size);
    for (long long& stock : shop.stocks) stock = random.any_magnitude(1, 12);
    shop.print();
}

int main(int argc, char** argv) {
    const auto any = [](Random& random, long long size) { Shop(random, size).print(); };
    return generate(
        argc, argv,
        {{"random", any}, {"cheap", cheap}, {"close-ratios", close_ratios}, {"scarce", scarce}});
}
