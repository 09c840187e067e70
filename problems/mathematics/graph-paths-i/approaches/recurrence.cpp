// Finds a linear recurrence for the answers by Berlekamp-Massey, and jumps to its k-th term by the
// method of Bostan and Mori. O(nm + n^2 log k).
#include <bits/stdc++.h>

#include "modint.hpp"
using namespace std;

using Mod = rt::Mod1000000007;
using Polynomial = vector<Mod>;

Polynomial multiply(const Polynomial& a, const Polynomial& b) {
    Polynomial product(a.size() + b.size());
    for (size_t i = 0; i < a.size(); ++i) {
        for (size_t j = 0; j < b.size(); ++j) product[i + j] += a[i] * b[j];
    }
    return product;
}

// The denominator of the terms' generating function, padded with zeros to their number.
Polynomial denominator(const Polynomial& terms) {
    const int count = terms.size();
    Polynomial current(count);
    current[0] = 1;
    Polynomial saved = current;
    Mod saved_error = 1;
    for (int i = 0, length = 0, shift = 1; i < count; ++i, ++shift) {
        Mod error = 0;
        for (int j = 0; j <= length; ++j) error += current[j] * terms[i - j];
        if (error == 0) continue;
        const Polynomial before = current;
        const Mod factor = error / saved_error;
        for (int j = shift; j < count; ++j) current[j] -= factor * saved[j - shift];
        if (2 * length > i) continue;
        length = i + 1 - length;
        saved = before;
        saved_error = error;
        shift = 0;
    }
    return current;
}

int main() {
    int n, m, k;
    cin >> n >> m >> k;
    vector<pair<int, int>> edges(m);
    for (auto& [a, b] : edges) cin >> a >> b;
    Polynomial terms, walks(n + 1);
    walks[1] = 1;
    for (int steps = 0; steps < 2 * n; ++steps) {
        terms.push_back(walks[n]);
        Polynomial next(n + 1);
        for (const auto& [a, b] : edges) next[b] += walks[a];
        walks = next;
    }
    Polynomial below = denominator(terms), above = multiply(terms, below);
    below.resize(n + 1);
    above.resize(n + 1);
    for (; k > 0; k /= 2) {
        Polynomial mirror = below;
        for (int i = 1; i <= n; i += 2) mirror[i] = -mirror[i];
        const Polynomial top = multiply(above, mirror), bottom = multiply(below, mirror);
        for (int i = 0; i <= n; ++i) {
            above[i] = top[2 * i + k % 2];
            below[i] = bottom[2 * i];
        }
    }
    cout << above[0].value() << '\n';
}
