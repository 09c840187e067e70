// Subtracts two remainders, and may be left with a negative one.
#include <bits/stdc++.h>
using namespace std;

const int kModulus = 1'000'000'007;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    map<int, int> last_copy;
    vector<int> before{0, 1};  // before[i]: the ways for all prefixes shorter than i, added up
    int start = 0, ways = 0;
    for (int i = 1; i <= n; ++i) {
        int x;
        cin >> x;
        start = max(start, exchange(last_copy[x], i));
        ways = (before[i] - before[start]) % kModulus;
        before.push_back((before[i] + ways) % kModulus);
    }
    cout << ways << '\n';
}
