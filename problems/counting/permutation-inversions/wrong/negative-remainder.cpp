// Reduces the window at each step, so that a subtraction can take it below zero.
#include <bits/stdc++.h>
using namespace std;

const int kMod = 1'000'000'007;

int main() {
    int n, k;
    cin >> n >> k;
    vector<int> ways(k + 1), next(k + 1);
    ways[0] = 1;
    for (int s = 2; s <= n; ++s) {
        const int most = min(k, s * (s - 1) / 2);
        long long window = 0;
        for (int j = 0; j <= most; ++j) {
            window += ways[j];
            if (j >= s) window -= ways[j - s];
            window %= kMod;
            next[j] = window;
        }
        swap(ways, next);
    }
    cout << ways[k] << '\n';
}
