// The ballot theorem, with the library's tables of factorials. O(n).
#include <bits/stdc++.h>

#include "binomial.hpp"
using namespace std;

int count_endings(int n, const string& prefix) {
    int height = 0;
    for (const char bracket : prefix) {
        if (bracket == '(') {
            ++height;
        } else if (height-- == 0) {
            return 0;
        }
    }
    const int rest = n - prefix.size();
    if (height > rest || (rest - height) % 2 == 1) return 0;
    const auto orders = rt::Binomial<>(rest + 1).choose(rest + 1, (rest - height) / 2);
    return (orders * (height + 1) / (rest + 1)).value();
}

int main() {
    int n;
    string prefix;
    cin >> n >> prefix;
    cout << count_endings(n, prefix) << '\n';
}
