// Apple Division: try both baskets for every apple. O(2^n).
#include <bits/stdc++.h>
using namespace std;

vector<int> weights;

// The best final difference, once the apples before i have made this one.
long long best(size_t i, long long difference) {
    if (i == weights.size()) return abs(difference);
    return min(best(i + 1, difference + weights[i]), best(i + 1, difference - weights[i]));
}

int main() {
    int n;
    cin >> n;
    weights.resize(n);
    for (int& weight : weights) cin >> weight;
    cout << best(0, 0) << '\n';
}
