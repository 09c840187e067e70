// Transforms modulo 998244353, although a sum can be twice as large.
#include <bits/stdc++.h>
using namespace std;

constexpr uint64_t kPrime = 998'244'353, kRoot = 3;
using Values = vector<uint32_t>;

uint64_t power(uint64_t base, uint64_t exponent) {
    uint64_t result = 1;
    for (; exponent > 0; exponent /= 2, base = base * base % kPrime) {
        if (exponent % 2) result = result * base % kPrime;
    }
    return result;
}

// Brings a number below twice the prime below the prime.
uint32_t reduced(uint32_t x) { return min<uint32_t>(x, x - kPrime); }

// The values at the powers of `root`, whose order is the size.
void evaluate(Values& a, uint64_t root) {
    const int half = a.size() / 2;
    Values next(a.size());
    for (int run = 1; run <= half; run *= 2, root = root * root % kPrime) {
        uint64_t factor = 1;
        for (int start = 0; start < half; start += run, factor = factor * root % kPrime) {
            for (int i = start; i < start + run; ++i) {
                next[start + i] = reduced(a[i] + a[half + i]);
                next[start + run + i] = (a[i] + kPrime - a[half + i]) * factor % kPrime;
            }
        }
        a.swap(next);
    }
}

int main() {
    ios::sync_with_stdio(false);
    int n, m, size = 1;
    cin >> n >> m;
    while (size < n + m) size *= 2;
    Values a(size), b(size);
    for (int i = 0; i < n; ++i) cin >> a[i];
    for (int j = m - 1; j >= 0; --j) cin >> b[j];
    const uint64_t root = power(kRoot, (kPrime - 1) / size), scale = power(size, kPrime - 2);
    evaluate(a, root);
    evaluate(b, root);
    for (int i = 0; i < size; ++i) a[i] = a[i] * scale % kPrime * b[i] % kPrime;
    evaluate(a, power(root, kPrime - 2));
    for (int t = 0; t < n + m - 1; ++t) cout << a[t] << ' ';
    cout << '\n';
}
