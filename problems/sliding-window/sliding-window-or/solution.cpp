// Sliding Window Or: a window is a suffix of one block of k values and a prefix of the next. O(n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, k;
    long long x, a, b, c;
    cin >> n >> k >> x >> a >> b >> c;
    vector<int> values(n);
    for (int& value : values) {
        value = x;
        x = (a * x + b) % c;
    }
    // Before `border`, values[i] is the or from i up to the border. `recent` is the or of the rest.
    int border = 0, recent = 0, answer = 0;
    for (int left = 0, right = k - 1; right < n; ++left, ++right) {
        if (left == border) {
            for (int i = right; i > left; --i) values[i - 1] |= values[i];
            border += k;
            recent = 0;
        } else {
            recent |= values[right];
        }
        answer ^= values[left] | recent;
    }
    cout << answer << '\n';
}
