// Takes the or of each window, but stops once it has every bit of the array. O(n k) at worst.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, k;
    long long x, a, b, c;
    cin >> n >> k >> x >> a >> b >> c;
    vector<int> values(n);
    int full = 0, answer = 0;
    for (int& value : values) {
        value = x;
        full |= value;
        x = (a * x + b) % c;
    }
    for (int left = 0; left + k <= n; ++left) {
        int window = 0;
        for (int i = left; i < left + k && window != full; ++i) window |= values[i];
        answer ^= window;
    }
    cout << answer << '\n';
}
