// Puts the heaviest remaining apple into the lighter basket.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<int> weights(n);
    for (int& weight : weights) cin >> weight;
    sort(weights.rbegin(), weights.rend());
    int difference = 0;
    for (const int weight : weights) difference = abs(difference - weight);
    cout << difference << '\n';
}
