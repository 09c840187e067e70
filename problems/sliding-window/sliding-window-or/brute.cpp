// Brute force: takes the or of each window. O(n k).
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n, k;
    long long x, a, b, c;
    cin >> n >> k >> x >> a >> b >> c;
    toolkit::give_up_if(n > 100'000 || 1LL * (n - k + 1) * k > 20'000'000);
    vector<long long> values = {x};
    for (int i = 1; i < n; ++i) values.push_back((a * values.back() + b) % c);
    long long answer = 0;
    for (int start = 0; start + k <= n; ++start) {
        long long result = 0;
        for (int i = start; i < start + k; ++i) result |= values[i];
        answer ^= result;
    }
    cout << answer << '\n';
}
