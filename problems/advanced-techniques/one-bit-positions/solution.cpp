// One Bit Positions: the string's autocorrelation, by Stockham's form of the FFT. O(n log n).
#include <bits/stdc++.h>
using namespace std;

using Values = vector<complex<double>>;

void evaluate(Values& a) {
    const int size = a.size(), half = size / 2;
    Values next(size);
    for (int run = 1; run < size; run *= 2) {
        for (int start = 0; start < half; start += run) {
            const auto root = polar(1.0, acos(-1) * start / half);
            for (int i = start; i < start + run; ++i) {
                next[start + i] = a[i] + a[half + i];
                next[start + run + i] = (a[i] - a[half + i]) * root;
            }
        }
        a.swap(next);
    }
}

int main() {
    ios::sync_with_stdio(false);
    string s;
    cin >> s;
    const int n = s.size();
    int size = 1;
    while (size < 2 * n) size *= 2;
    Values a(size);
    for (int i = 0; i < n; ++i) a[i] = s[i] - '0';
    evaluate(a);
    for (auto& value : a) value = norm(value);
    evaluate(a);
    for (int d = 1; d < n; ++d) cout << llround(a[d].real() / size) << ' ';
    cout << '\n';
}
