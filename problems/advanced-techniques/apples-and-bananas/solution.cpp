// Apples and Bananas: square A + iB by FFT; the imaginary part is 2AB. O(n + m + k log k).
#include <bits/stdc++.h>
using namespace std;

using Complex = complex<double>;
vector<Complex> roots;

// Writes the values at the n-th roots of unity of the polynomial in[0], in[step], in[2 step], ...
void evaluate(const Complex* in, Complex* out, int n, int step) {
    if (n == 1) {
        *out = *in;
        return;
    }
    const int half = n / 2;
    evaluate(in, out, half, 2 * step);
    evaluate(in + step, out + half, half, 2 * step);
    for (int i = 0; i < half; ++i) {
        const Complex odd = roots[half + i] * out[half + i];
        out[half + i] = out[i] - odd;
        out[i] += odd;
    }
}

int main() {
    ios::sync_with_stdio(false);
    int k, n, m, weight, size = 2;
    cin >> k >> n >> m;
    while (size <= 2 * k) size *= 2;
    roots.resize(size);
    for (int i = 0; i < size / 2; ++i) roots[size / 2 + i] = polar(1.0, 2 * acos(-1) * i / size);
    for (int i = size / 2 - 1; i > 0; --i) roots[i] = roots[2 * i];
    vector<Complex> terms(size), values(size);
    while (n-- && cin >> weight) terms[weight] += 1;
    while (m-- && cin >> weight) terms[weight] += Complex(0, 1);
    evaluate(terms.data(), values.data(), size, 1);
    for (Complex& value : values) value *= value;
    evaluate(values.data(), terms.data(), size, 1);
    for (int w = 2; w <= 2 * k; ++w) cout << llround(terms[size - w].imag() / size / 2) << ' ';
    cout << '\n';
}
