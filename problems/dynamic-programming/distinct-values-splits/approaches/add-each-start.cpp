// Adds up the ways for all the starts of the last piece one by one. O(n^2).
#include <bits/stdc++.h>
using namespace std;

const int kModulus = 1'000'000'007;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    map<int, int> last_copy;
    vector<int> ways(n + 1);
    ways[0] = 1;
    for (int i = 1, start = 0; i <= n; ++i) {
        int x;
        cin >> x;
        start = max(start, exchange(last_copy[x], i));
        for (int j = start; j < i; ++j) ways[i] = (ways[i] + ways[j]) % kModulus;
    }
    cout << ways[n] << '\n';
}
