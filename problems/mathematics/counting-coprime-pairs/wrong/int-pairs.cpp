// Counts the pairs in 32 bits.
#include <bits/stdc++.h>
using namespace std;

int main() {
    const int highest = 1'000'000;
    int n, x;
    cin >> n;
    vector<unsigned> copies(highest + 1), exactly(highest + 1);
    while (cin >> x) ++copies[x];
    for (int d = highest; d >= 1; --d) {
        unsigned multiples = 0;
        for (int m = d; m <= highest; m += d) multiples += copies[m];
        if (multiples < 2) continue;
        exactly[d] = multiples * (multiples - 1) / 2;
        for (int m = 2 * d; m <= highest; m += d) exactly[d] -= exactly[m];
    }
    cout << exactly[1] << '\n';
}
