// Transforms in single precision.
#include <bits/stdc++.h>
using namespace std;

using Values = vector<complex<float>>;

// Replaces the coefficients by the values at the roots of unity. The size is a power of two.
void fft(Values& a) {
    const int size = a.size();
    for (int i = 1, j = 0; i < size; ++i) {  // j is i with its bits reversed
        for (int bit = size / 2; !((j ^= bit) & bit);) bit /= 2;
        if (i < j) swap(a[i], a[j]);
    }
    static Values roots(1);  // from index `half` on, those for blocks of 2 * half
    for (int half = 1; half < size; half *= 2) {
        for (int i = roots.size() - half; i < half; ++i)
            roots.emplace_back(polar(1.0, acos(-1) * i / half));
        for (int start = 0; start < size; start += 2 * half) {
            for (int i = 0; i < half; ++i) {
                const auto odd = roots[half + i] * a[start + half + i];
                a[start + half + i] = a[start + i] - odd;
                a[start + i] += odd;
            }
        }
    }
}

int main() {
    ios::sync_with_stdio(false);
    int n, m, value, size = 1;
    cin >> n >> m;
    while (size < n + m - 1) size *= 2;
    Values a(size), b(size);
    for (int i = 0; i < n && cin >> value; ++i) a[i] = value;
    for (int j = 0; j < m && cin >> value; ++j) b[m - 1 - j] = value;
    fft(a);
    fft(b);
    for (int i = 0; i < size; ++i) a[i] *= b[i];
    fft(a);
    for (int t = 0; t < n + m - 1; ++t) cout << llround(a[(size - t) % size].real() / size) << ' ';
    cout << '\n';
}
