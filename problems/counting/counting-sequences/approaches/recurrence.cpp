// The last term repeats an earlier value, or is the only one of its value. O(n k).
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, k;
    cin >> n >> k;
    vector<long long> ways(k + 1);
    ways[1] = 1;
    for (int length = 2; length <= n; ++length) {
        for (int j = min(length, k); j >= 1; --j)
            ways[j] = j * (ways[j] + ways[j - 1]) % 1'000'000'007;
    }
    cout << ways[k] << '\n';
}
