// Treats the blocks of one letter as if they could stand in any order.
#include <bits/stdc++.h>

#include "binomial.hpp"
using namespace std;

using Mod = rt::Mod1000000007;

int main() {
    string s;
    cin >> s;
    const rt::Binomial<Mod> table(s.size());
    vector<Mod> product{1};
    for (char letter = 'a'; letter <= 'z'; ++letter) {
        const int c = count(s.begin(), s.end(), letter), size = product.size();
        if (c == 0) continue;
        vector<Mod> next(size + c);
        for (int j = 1; j <= c; ++j) {
            Mod weight = table.choose(c - 1, j - 1);
            if ((c - j) % 2) weight = -weight;
            for (int m = 0; m < size; ++m) next[m + j] += product[m] * weight;
        }
        product = next;
    }
    Mod total = 0;
    for (size_t m = 0; m < product.size(); ++m) total += product[m] * table.factorial(m);
    cout << total.value() << '\n';
}
