// Cut and Paste: split and join an implicit treap. Expected O((n + m) log n).
#include <bits/stdc++.h>
using namespace std;

// The nodes are numbered at random from 1, and the lower number has the higher priority. Node 0 is
// the empty tree.
struct Node {
    int left, right;
    int before;  // the size of the left subtree
    char letter;
} nodes[200'001];

// The first `count` letters of the tree v, and the rest.
void split(int v, int count, int& front, int& back) {
    if (v == 0) {
        front = back = 0;
    } else if (Node& node = nodes[v]; count <= node.before) {
        back = v;
        node.before -= count;
        split(node.left, count, front, node.left);
    } else {
        front = v;
        split(node.right, count - node.before - 1, node.right, back);
    }
}

// `count` is the size of the front tree.
void join(int front, int count, int back, int& result) {
    if (front == 0 || back == 0) {
        result = front + back;
    } else if (front < back) {
        Node& node = nodes[result = front];
        join(node.right, count - node.before - 1, back, node.right);
    } else {
        Node& node = nodes[result = back];
        node.before += count;
        join(front, count, node.left, node.left);
    }
}

void print(int v) {
    if (v == 0) return;
    print(nodes[v].left);
    cout << nodes[v].letter;
    print(nodes[v].right);
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m, root = 0;
    cin >> n >> m;
    vector<int> numbers(n);
    iota(numbers.begin(), numbers.end(), 1);
    shuffle(numbers.begin(), numbers.end(), mt19937(random_device{}()));
    for (int i = 0; i < n; ++i) {
        cin >> nodes[numbers[i]].letter;
        join(root, i, numbers[i], root);
    }
    while (m--) {
        int a, b, front, middle, back;
        cin >> a >> b;
        split(root, b, front, back);
        split(front, a - 1, front, middle);
        join(front, a - 1, back, front);
        join(front, a - 1 + n - b, middle, root);
    }
    print(root);
    cout << '\n';
}
