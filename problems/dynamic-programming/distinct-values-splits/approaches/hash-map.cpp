// Keeps the last copies in an unordered_map, which colliding values make O(n^2).
#include <bits/stdc++.h>
using namespace std;

const int kModulus = 1'000'000'007;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    unordered_map<int, int> last_copy;
    vector<int> before{0, 1};  // before[i]: the ways for all prefixes shorter than i, added up
    int start = 0, ways = 0;
    for (int i = 1; i <= n; ++i) {
        int x;
        cin >> x;
        start = max(start, exchange(last_copy[x], i));
        ways = (before[i] - before[start] + kModulus) % kModulus;
        before.push_back((before[i] + ways) % kModulus);
    }
    cout << ways << '\n';
}
