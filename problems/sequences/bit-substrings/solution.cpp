// Bit Substrings: the autocorrelation of the counts of prefixes, by FFT. O(n log n).
#include <bits/stdc++.h>
using namespace std;

void fourier(vector<complex<double>>& a) {
    const int size = a.size();
    vector<complex<double>> roots(size / 2), b(size);
    for (int i = 0; i < size / 2; ++i) roots[i] = polar(1.0, 2 * acos(-1) * i / size);
    for (int stride = 1; stride < size; stride *= 2) {
        for (int start = 0; start < size / 2; start += stride) {
            for (int i = start; i < start + stride; ++i) {
                b[start + i] = a[i] + a[i + size / 2];
                b[start + i + stride] = (a[i] - a[i + size / 2]) * roots[start];
            }
        }
        a.swap(b);
    }
}

int main() {
    ios::sync_with_stdio(false);
    string bits;
    cin >> bits;
    const int n = bits.size();
    int size = 1;
    while (size <= 2 * n) size *= 2;
    vector<complex<double>> a(size);
    a[0] = 1;
    long long without_ones = 0;
    int ones = 0, zeros = 0;
    for (const char bit : bits) {
        a[ones += bit == '1'] += 1;
        zeros = bit == '1' ? 0 : zeros + 1;
        without_ones += zeros;
    }
    fourier(a);
    for (auto& value : a) value = norm(value);
    fourier(a);
    cout << without_ones;
    for (int k = 1; k <= n; ++k) cout << ' ' << llround(a[k].real() / size);
    cout << '\n';
}
