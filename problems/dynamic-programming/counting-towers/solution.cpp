// Counting Towers: add a row at a time, knowing only whether the top row is one block or two.
#include <bits/stdc++.h>
using namespace std;

const int MOD = 1'000'000'007, TALLEST = 1'000'000;

int main() {
    vector<int> towers(TALLEST + 1);
    long long joined = 1, split = 1;
    for (int height = 1; height <= TALLEST; ++height) {
        towers[height] = (joined + split) % MOD;
        tie(joined, split) = pair((2 * joined + split) % MOD, (joined + 4 * split) % MOD);
    }
    int t;
    cin >> t;
    while (t--) {
        int n;
        cin >> n;
        cout << towers[n] << '\n';
    }
}
