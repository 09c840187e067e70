// Solves the left half, hands its counts to the larger values of the right half in one sweep, and
// solves the right half. O(n log n).
#include <bits/stdc++.h>
using namespace std;

const int MOD = 1'000'000'007;

struct Element {
    int value, position;
    long long ending;
};

long long total = 0;

// The elements at the positions from `first` on, by increasing value.
void solve(span<Element> part, int first) {
    if (part.size() == 1) {
        total += part[0].ending %= MOD;
        return;
    }
    const int half = part.size() / 2;
    ranges::stable_partition(part, [&](const Element& e) { return e.position < first + half; });
    solve(part.first(half), first);
    long long smaller = 0;
    int next = 0;
    for (Element& right : part.subspan(half)) {
        while (next < half && part[next].value < right.value) smaller += part[next++].ending;
        right.ending += smaller;
    }
    solve(part.subspan(half), first + half);
    ranges::inplace_merge(part, part.begin() + half, {}, &Element::value);
}

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<Element> elements;
    for (int i = 0, value; cin >> value; ++i) elements.push_back({value, i, 1});
    ranges::sort(elements, {}, &Element::value);
    solve(elements, 0);
    cout << total % MOD << '\n';
}
