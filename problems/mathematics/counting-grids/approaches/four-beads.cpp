// Four rectangles round the middle are a necklace. Counts these by shortest period. O(log n).
#include <bits/stdc++.h>

#include "modint.hpp"
using namespace std;

int main() {
    int n;
    cin >> n;
    const auto one = rt::Mod1000000007(2).pow(n / 2).pow(n - n / 2);  // paintings of a rectangle
    const auto two = one * one, four = two * two;
    const auto necklaces = one + (two - one) / 2 + (four - two) / 4;
    cout << (necklaces * (n % 2 ? 2 : 1)).value() << '\n';
}
